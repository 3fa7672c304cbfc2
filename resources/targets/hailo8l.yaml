format: 1
id: hailo8l
name: Hailo-8L
inherits: hailo8
chip: hailo8l
about: The same parser as for Hailo-8; no difference in operators is known. The chip is smaller, so a parsed model is less likely to fit. Hailo's layer tables are not public, so the rules rest on users' logs and tests.
