import numpy as np
from myst_nb import glue

from supervisionato import figure
from supervisionato.italiano import numeri, numero

glue("media", numero(np.mean([160, 200, 270])))
