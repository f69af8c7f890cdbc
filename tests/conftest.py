import os

from hypothesis import settings

# Off screen even where there is one, so that no window steals the pointer and results agree everywhere.
os.environ["QT_QPA_PLATFORM"] = "offscreen"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
settings.load_profile("seeded")
