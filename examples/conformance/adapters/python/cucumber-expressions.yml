# Needs Python 3.10 or newer, and `pip install --target target -r requirements.txt` in this folder.
implementation: Python
version: 20.1.0
suite: cucumber-expressions
kit: 20.1.0
command: [python3, -B, "{here}/adapter.py"]
env: { PYTHONPATH: "{here}/target" }
