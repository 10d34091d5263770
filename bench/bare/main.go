// Command bare is the floor for the benchmark: an mcp-go server that only lists tools. Its argument says how many.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"strconv"
	"strings"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

func main() {
	count, err := strconv.Atoi(os.Args[len(os.Args)-1])
	if err != nil {
		log.Fatal("usage: bare TOOLS")
	}
	properties := make([]string, 20) // about 1.5 KB, the size of a usual action's schema
	for i := range properties {
		properties[i] = fmt.Sprintf(`"field_%d":{"type":"string","description":"What this field is for."}`, i)
	}
	schema := json.RawMessage(`{"type":"object","properties":{` + strings.Join(properties, ",") + `}}`)
	s := server.NewMCPServer("bare", "0")
	for i := range count {
		s.AddTool(mcp.NewToolWithRawSchema("tool_"+strconv.Itoa(i), "Does nothing.", schema),
			func(context.Context, mcp.CallToolRequest) (*mcp.CallToolResult, error) {
				return mcp.NewToolResultText("ok"), nil
			})
	}
	if err := server.ServeStdio(s); err != nil {
		log.Fatal(err)
	}
}
