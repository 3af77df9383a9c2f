from huddle.commands.main import main

main()
