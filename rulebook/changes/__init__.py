"""What changed between two drafts, and which sentence of a source each rule comes from."""
