"""What runs the application: uvicorn, proxies, logs and the fast socket transport."""
