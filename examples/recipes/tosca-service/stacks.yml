---
plugin: anneal.heat.stacks
stacks: [store]
