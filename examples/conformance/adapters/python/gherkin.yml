# Needs Python 3.10 or newer, and `pip install --target target -r requirements.txt` in this folder.
implementation: Python
version: 43.0.0
suite: gherkin
kit: 42.0.1
command: [python3, -B, "{here}/adapter.py"]
env: { PYTHONPATH: "{here}/target" }
