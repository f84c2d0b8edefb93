"""Checks Solitaire's coach against exact prices: python -m tools.benchmarks.exact_prices"""
