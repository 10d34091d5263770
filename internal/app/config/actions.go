package config

import (
	"errors"
	"fmt"

	"go.yaml.in/yaml/v3"

	"gitlab-mcp/internal/catalog/declare"
)

// Declaration is one entry of the file's actions. Only its form has been checked.
type Declaration struct {
	declare.Action
	Place string // file:line
}

func (l *loader) readActions(section value) error {
	if section.node == nil {
		return nil
	}
	if section.node.Kind != yaml.SequenceNode {
		return fmt.Errorf(`%s: expected a list, each entry starting with "- id: domain.name"`, section.origin)
	}
	var problems []error
	for _, entry := range section.node.Content {
		declared := Declaration{Place: fmt.Sprintf("%s:%d", section.file, entry.Line)}
		if node := target(entry); node.Kind != yaml.MappingNode {
			problems = append(problems, fmt.Errorf(`%s:%d: expected an action, starting with "- id: domain.name"`, section.file, node.Line))
		} else if line, err := declare.Decode(node, &declared.Action); err != nil {
			problems = append(problems, fmt.Errorf("%s:%d: %w", section.file, line, err))
		}
		l.Actions = append(l.Actions, declared)
	}
	return errors.Join(problems...)
}
