// Package bind turns what a model sent into the request that GitLab expects: it decodes and coerces the arguments,
// picks the route and encodes the request. It sends nothing.
package bind

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"strings"
)

// Values are arguments by name. Each is a string, json.Number, bool, nil, []any or map[string]any.
type Values = map[string]any

// MaxDepth bounds the nesting of arguments, JSON sent as text included.
const MaxDepth = 32

const (
	actionKey = "action"
	paramsKey = "params"
)

// Decode reads a JSON object of arguments, keeping numbers exact. Nothing at all, or null, is an empty object.
func Decode(raw []byte) (Values, error) {
	if len(bytes.TrimSpace(raw)) == 0 {
		return Values{}, nil
	}
	value, err := decodeJSON(raw)
	if err != nil {
		return nil, fmt.Errorf("the arguments are not valid JSON (%w): send one object", err)
	}
	return objectOf("the arguments", value)
}

// Envelope splits {action, params} into the action's name and its arguments. It accepts params as JSON text, and
// arguments beside action.
func Envelope(envelope Values) (string, Values, error) {
	name, _ := envelope[actionKey].(string)
	delete(envelope, actionKey)
	values, err := unwrapParams(envelope)
	return strings.TrimSpace(name), values, err
}

func unwrapParams(outer Values) (Values, error) {
	values, err := objectOf(paramsKey, outer[paramsKey])
	if err != nil {
		return nil, err
	}
	for name, value := range outer {
		inner := values[name]
		switch {
		case name == paramsKey:
		case inner == nil:
			values[name] = value
		case value != nil && !reflect.DeepEqual(inner, value):
			return nil, fmt.Errorf("%q is given twice, inside params and beside it: keep one", name)
		}
	}
	return values, nil
}

// objectOf accepts an object, or one that was encoded as text any number of times.
func objectOf(what string, value any) (Values, error) {
	switch v := value.(type) {
	case nil:
		return Values{}, nil
	case map[string]any:
		return v, nil
	case string:
		if strings.TrimSpace(v) == "" {
			return Values{}, nil
		}
		inner, err := decodeJSON([]byte(v))
		if err != nil {
			return nil, fmt.Errorf("%s must be a JSON object, but the text given is not valid JSON (%w)", what, err)
		}
		return objectOf(what, inner)
	case []any:
		if len(v) == 0 {
			return Values{}, nil
		}
	}
	return nil, fmt.Errorf("%s must be a JSON object, not %s", what, kindOf(value))
}

func decodeJSON(raw []byte) (any, error) {
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.UseNumber()
	var value any
	if err := decoder.Decode(&value); err != nil {
		return nil, err
	}
	if _, err := decoder.Token(); !errors.Is(err, io.EOF) {
		return nil, errors.New("there is more after the first value")
	}
	if deeperThan(value, MaxDepth) {
		return nil, fmt.Errorf("it is nested more than %d levels deep", MaxDepth)
	}
	return value, nil
}

func deeperThan(value any, depth int) bool {
	if depth < 0 {
		return true
	}
	switch v := value.(type) {
	case []any:
		for _, item := range v {
			if deeperThan(item, depth-1) {
				return true
			}
		}
	case map[string]any:
		for _, member := range v {
			if deeperThan(member, depth-1) {
				return true
			}
		}
	}
	return false
}

// kindOf describes a value for an error without repeating it: it may be long, or secret.
func kindOf(value any) string {
	switch value.(type) {
	case string:
		return "text"
	case json.Number:
		return "a number"
	case bool:
		return "true or false"
	case []any:
		return "a list"
	case map[string]any:
		return "an object"
	}
	return "null"
}
