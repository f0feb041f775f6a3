from emoshot.cli import main

main()
