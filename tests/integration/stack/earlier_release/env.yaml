resource_registry: {My::Part: b/part.yaml}
