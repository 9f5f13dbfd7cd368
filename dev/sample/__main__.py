import django

if __name__ == "__main__":  # The helper processes that find deals need none of this.
    django.setup()

    from django.db import connection

    from dev.sample.history import make_history
    from golfsite.management.commands.migrate import bring_up_to_date

    connection.cursor().execute("PRAGMA synchronous=OFF")  # A draft that is cut short is thrown away.
    bring_up_to_date()
    make_history()
    connection.close()
