"""What runs the application: uvicorn, proxies, logs and the socket's transports."""
