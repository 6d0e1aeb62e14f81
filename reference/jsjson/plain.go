package jsjson

import "reflect"

// A Valuer is a Go type that stands for a JSON value.
type Valuer interface {
	JSONValue() any
}

// Plain gives a Go value the type that [Parse] would: a [Valuer] is asked, any integer is a float64, any kind of string
// a string, any slice a []any, and any map with strings as keys a map[string]any. What is inside those is left as it
// is, and so is any other value.
func Plain(value any) any {
	switch value.(type) {
	case nil, bool, float64, string, []any, map[string]any:
		return value
	}
	plain, _ := convert(value)
	return plain
}

func convert(value any) (_ any, converted bool) {
	if valuer, ok := value.(Valuer); ok {
		return Plain(valuer.JSONValue()), true
	}
	if _, isNumber := value.(interface{ Float64() (float64, error) }); isNumber {
		return value, false // a json.Number is a kind of string, but must not be written as one
	}
	switch v := reflect.ValueOf(value); {
	case v.CanInt():
		return float64(v.Int()), true
	case v.CanUint():
		return float64(v.Uint()), true
	case v.Kind() == reflect.Float64:
		return v.Float(), true
	case v.Kind() == reflect.String:
		return v.String(), true
	case v.Kind() == reflect.Slice:
		array := make([]any, v.Len())
		for i := range array {
			array[i] = v.Index(i).Interface()
		}
		return array, true
	case v.Kind() == reflect.Map && v.Type().Key().Kind() == reflect.String:
		object := make(map[string]any, v.Len())
		for key, member := range v.Seq2() {
			object[key.String()] = member.Interface()
		}
		return object, true
	}
	return value, false
}
