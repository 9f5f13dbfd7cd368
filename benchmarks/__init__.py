"""`make bench` runs these benchmarks. Each prints a figure beside its baseline, from one run on one machine."""
