"""The window's benchmark. Linux only, since it reads /proc: xvfb-run python -m tools.bench_window"""
