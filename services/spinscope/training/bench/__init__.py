"""`spinscope bench`: our bundles beside the span paper's recipe and stock ONNX Runtime."""
