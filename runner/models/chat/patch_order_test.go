package chat

import "testing"

func TestAPatchAlwaysGivesTheSameBytes(t *testing.T) {
	const patch = Patch(`{"z":{"y":1,"x":null,"w":[null]},"c":{"q":"\"","p":2},"a":null,"b":3}`)
	for range 50 {
		body, err := patch.Apply([]byte(`{"a":1,"c":{"r":0}}` + "\n"))
		if err != nil || string(body) != `{"c":{"r":0,"q":"\"","p":2},"z":{"y":1,"w":[null]},"b":3}` {
			t.Fatalf("got %s, %v", body, err)
		}
		if both := Patch(`{"d":null,"c":1,"b":2}`).Over(`{"a":0}`); both != `{"a":0,"d":null,"c":1,"b":2}` {
			t.Fatalf("got %s", both)
		}
	}
}
