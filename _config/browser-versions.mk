# Python in the browser: Pyodide from npm, and from PyPI the numpy built for its platform.
PYODIDE := pyodide@314.0.8
NUMPY_FOR_PYODIDE := numpy==2.6.0 --python-version 3.14 --platform pyemscripten_2026_0_wasm32

# What checks the browser's code, from npm.
SCRIPT_CHECKS := @biomejs/biome@2.6.12 typescript@7.1.2
