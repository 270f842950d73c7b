"""Let this environment import the package from `src`.

An editable install would write down the folder's absolute path, which Python 3.11 cannot read back
in the C locale if it holds an accent, and which is wrong once the folder is moved.
"""

import os
import sys
import sysconfig
from pathlib import Path

packages = Path(sysconfig.get_path("purelib"))
source = Path(sys.prefix).parent / "src"
(packages / "supervisionato.pth").write_text(f"{os.path.relpath(source, packages)}\n")
