"""The system's three browser engines behind one small interface.

Playwright drives only Chromium here: its own Firefox and WebKit would have to be downloaded, and it sends a stock
Firefox commands that Firefox ESR does not know. Each engine is a context manager that gives a driver, which has:

    open(url)
    evaluate(function, *arguments)    a JavaScript function's result, or None if the page was left meanwhile
    click_at(x, y)                    with the mouse
    type(text)                        into whatever has the focus
    download(start)                   calls start, and gives the path of the file that the browser then saves
    screenshot(path)
"""

WIDTH, HEIGHT = 1024, 730  # of the page in WebKit's window
