package overlay

import "reflect"

// mergeMap copies the entries of one map into another. A later file's entry replaces an earlier one of the same key.
func mergeMap(into, from reflect.Value) {
	for key, value := range from.Seq2() {
		if into.IsNil() {
			into.Set(reflect.MakeMap(into.Type()))
		}
		into.SetMapIndex(key, value)
	}
}
