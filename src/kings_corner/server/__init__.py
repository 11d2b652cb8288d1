"""HTTP, WebSocket, storage, and running the bots."""
