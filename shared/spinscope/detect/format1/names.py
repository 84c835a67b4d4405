from spinscope.detect.format1.classifier import SpacyRecogniser as SpacyRecogniser
