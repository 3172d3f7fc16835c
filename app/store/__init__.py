"""The database: its tables, the journal writer and the queries."""
