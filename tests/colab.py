"""A Python like Colab's. Run as a script, fetch one if there is none; `colab.py all` insists."""

import shutil
import subprocess
import sys
from pathlib import Path

VERSION = "3.13"
# From Colab's own list: pip-freeze.txt in the repository googlecolab/backend-info.
PACKAGES = [
    *("charset-normalizer==3.4.9", "ipykernel==6.17.1", "ipython==7.34.0", "matplotlib==3.10.0"),
    *("jupyter-client==7.4.9", "nbclient==0.10.4", "numpy==2.1.3", "openpyxl==3.1.5", "pip"),
    *("pandas==2.2.3", "scikit-learn==1.6.1", "scipy==1.16.3", "statsmodels==0.15.0"),
]
FETCHED = Path(sys.prefix, f"python{VERSION}")


def interpreter():
    """None, if there is none that starts."""
    for folder in (FETCHED / "bin", None):
        found = shutil.which(f"python{VERSION}", path=folder)
        if found and subprocess.run([found, "-c", ""], capture_output=True).returncode == 0:
            return found
    return None


if __name__ == "__main__":
    if not interpreter() and shutil.which("micromamba"):
        create = ["micromamba", "create", "--yes", "--quiet", "--prefix", FETCHED]
        subprocess.run([*create, "--channel", "conda-forge", f"python={VERSION}"], check=True)
    if not interpreter() and sys.argv[1:] == ["all"]:
        sys.exit(f"The tests on Colab's versions need python{VERSION}, or micromamba to fetch it")
    if not interpreter():
        print(f"Skipping the tests on Colab's versions (no python{VERSION})")
