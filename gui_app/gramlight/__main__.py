from gramlight.cli import main

main()
