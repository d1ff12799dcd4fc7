"""Tables over HTTP and WebSocket, and the page that plays at them."""
