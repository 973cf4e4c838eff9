import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parent))

from executable.recipe import freeze

freeze(Path(workpath).parents[1])
