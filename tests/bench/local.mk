EXTRA_DIST += \
	tests/bench/bench.py \
	tests/bench/explorer.py \
	tests/bench/forms.py \
	tests/bench/measure.py \
	tests/bench/mode_breadth.py \
	tests/bench/mode_peer.py \
	tests/bench/mode_scale.py \
	tests/bench/peer.py \
	tests/bench/peer_check.py \
	tests/bench/peer_methods.py \
	tests/bench/rig.py

# The peer needs pandas, SciPy, scikit-learn and igraph. BENCH_FLAGS=--help lists the options.
PYTHON = python3
BENCH = PYTHONDONTWRITEBYTECODE=1 $(PYTHON) $(srcdir)/tests/bench/bench.py

.PHONY: bench bench-scale bench-breadth bench-explorer clean-bench
bench: all
	$(BENCH) peer --build . $(BENCH_FLAGS)
bench-scale: all
	$(BENCH) scale --build . $(BENCH_FLAGS)
bench-breadth: all
	$(BENCH) breadth --build . $(BENCH_FLAGS)
bench-explorer: all
	PYTHONDONTWRITEBYTECODE=1 $(PYTHON) $(srcdir)/tests/bench/explorer.py --build . $(BENCH_FLAGS)

clean-local: clean-bench
clean-bench:
	rm -rf bench-data
