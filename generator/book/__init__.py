"""Printed pages: books, covers, worksheets and exports."""
