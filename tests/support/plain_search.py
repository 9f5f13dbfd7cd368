"""The obvious way to find the best score, to check and to time the solver against."""

from functools import cache


def best_score(position):
    columns = [[card[0] for card in column] for column in position.deal.columns]
    stock, fits = [card[0] for card in position.deal.stock], position.rule.fits

    @cache
    def best(heights, waste, draws):
        if not any(heights):
            return draws - len(stock)
        scores = [best(heights, stock[draws], draws + 1) if draws < len(stock) else sum(heights)]
        for column, height in enumerate(heights):
            if height and (rank := columns[column][height - 1]) in fits[waste]:
                scores.append(best((*heights[:column], height - 1, *heights[column + 1 :]), rank, draws))
        return min(scores)

    try:
        return best(position.heights, position.waste[0], position.draws)
    finally:
        best.cache_clear()
