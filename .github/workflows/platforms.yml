name: platforms
on: [push, pull_request, workflow_dispatch]

jobs:
  linux:
    runs-on: ubuntu-latest
    strategy:
      matrix:
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - run: .ci/run

  desktop:
    runs-on: ${{ matrix.os }}
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, python: .venv/Scripts/python, built: dist/Gramlight }
          - { os: macos-latest, python: .venv/bin/python, built: dist/Gramlight.app }
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.13"
      - run: python run.py test
      - run: python run.py build
      - run: ${{ matrix.python }} packaging/check.py dist/Gramlight/gramlight
      # An uploaded folder would lose its links and its permissions.
      - run: tar -czf "Gramlight-$RUNNER_OS.tar.gz" -C dist "$(basename ${{ matrix.built }})"
      - uses: actions/upload-artifact@v4
        with:
          name: Gramlight-${{ runner.os }}
          path: |
            Gramlight-*.tar.gz
            dist/*-setup.exe
