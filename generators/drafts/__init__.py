"""What `import`, `trace`, `diff` and `new --from` print and write."""
