"""Units from MegaMek's files. Whatever goes wrong with one, the only exception raised is `ScenarioError`."""
