"""Measures the window's speed and memory: xvfb-run python -m tools.benchmarks.window

It runs only on Linux, since it reads /proc.
"""
