"""Speed as a ratio to a peer in the same run. Each `bench_*` module writes results/."""
