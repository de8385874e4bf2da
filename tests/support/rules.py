from oichokabu.cpu.arena import sample_rule_sets

RULE_SETS = sample_rule_sets()
