"""What any server needs, and no feature owns: database, journal, limits, assets and i18n."""
