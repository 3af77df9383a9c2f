from huddle.commands.main import start

start()
