"""What the checks share: a draft's sentences, words, names, numbers and component list."""
