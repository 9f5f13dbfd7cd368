"""Serve Prometheus metrics for every process, from the figures that each one last stored."""

from collections.abc import Iterator

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from games.models import Match, Process, StockedDeal

PROCESS_METRICS = {
    "sockets": (GaugeMetricFamily, "Open sockets."),
    "moves": (CounterMetricFamily, "Move messages stored."),
    "commits": (CounterMetricFamily, "Transactions that moves were stored in."),
    "cut_off": (CounterMetricFamily, "Sockets cut off for flooding or for not reading."),
    "cpu_seconds": (CounterMetricFamily, "CPU time of the serving process."),
}


class SiteCollector(Collector):
    def collect(self) -> Iterator[Metric]:
        processes = list(Process.objects.all())
        for name, (family, meaning) in PROCESS_METRICS.items():
            metric = family(f"golf_{name}", meaning, labels=["process"])
            for process in processes:
                metric.add_metric([process.name], process.figures.get(name, 0))
            yield metric
        running = Match.objects.filter(due_at__isnull=False).count()
        yield GaugeMetricFamily("golf_matches", "Matches being played.", running)
        yield GaugeMetricFamily("golf_stocked_deals", "Secret deals that are ready.", StockedDeal.objects.count())


@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    token = settings.METRICS_TOKEN
    if not (token and constant_time_compare(request.headers.get("Authorization", ""), f"Bearer {token}")):
        raise Http404
    return HttpResponse(generate_latest(SiteCollector()), content_type=CONTENT_TYPE_LATEST)
