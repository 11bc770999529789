# Needs Python 3.10 or newer, and `pip install --target target -r requirements.txt` in this folder.
implementation: Python
version: 11.0.1
suite: tag-expressions
kit: 11.0.1
command: [python3, -B, "{here}/adapter.py"]
env: { PYTHONPATH: "{here}/target" }

drops:
  - path: $.error.message
    reason: Syntax errors are worded differently.
