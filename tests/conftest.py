import sys
from pathlib import Path

# `python -m pytest` puts the root on the path, where code.py hides the module that pdb needs.
ROOT = Path(__file__).resolve().parents[1]
sys.path[:] = [entry for entry in sys.path if Path(entry).resolve() != ROOT]
