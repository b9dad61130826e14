"""From options to a proved set: candidates, drafts, selection, and why a request falls short."""
