# Fails a pull request for the findings that it adds, and for nothing older.
name: Steps
on: pull_request

permissions:
  contents: read

jobs:
  cukecheck:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      # In your workflow: the repository and tag that you take cukecheck from.
      - uses: ./
        id: cukecheck
        with:
          baseline-from-ref: ${{ github.event.pull_request.base.sha }}
          fail-on-new: "0"
          reporters: terminal,github,markdown,html
      - uses: actions/upload-artifact@v5
        if: ${{ !cancelled() && steps.cukecheck.outputs.html-report }}
        with:
          name: cukecheck
          path: ${{ steps.cukecheck.outputs.html-report }}
