"""The main window, with its menus, docks and file dialogs."""
