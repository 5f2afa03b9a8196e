"""The start of the frozen app, which also has to stand in for Python towards its own children."""

import multiprocessing
import runpy
import sys

multiprocessing.freeze_support()
if sys.argv[1:] == ["-P", "-m", "gramlight.workers.child"]:
    from gramlight.workers.child import serve

    serve()
elif sys.argv[1:2] == ["-P"] and sys.argv[2].endswith("sheet_process.py"):
    del sys.argv[:2]
    runpy.run_path(sys.argv[0], run_name="__main__")
else:
    from gramlight.cli import main

    main()
