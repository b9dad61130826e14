"""The use cases. A front end collects options, calls one of these, and shows what it reports."""
