"""The convolutional network that the image models are compared with."""

import numpy as np
import torch
from torch import nn

BATCH = 128


def as_tensor(images: np.ndarray) -> torch.Tensor:
    """Return (n, h, w[, channels]) images as channels-last floats in [0, 1]."""
    pixels = torch.tensor(images.reshape(*images.shape[:3], -1), dtype=torch.float32)
    return (pixels / 255 if images.dtype == np.uint8 else pixels).permute(0, 3, 1, 2)


def fit_cnn(images: np.ndarray, labels: np.ndarray, epochs: int, seed: int) -> nn.Module:
    """Train two 5×5 convolutions and a dense layer with AdamW on a one-cycle schedule."""
    torch.manual_seed(seed)
    X, y = as_tensor(images), torch.tensor(labels)
    _, channels, height, width = X.shape
    network = nn.Sequential(
        *(
            layer
            for before, after in [(channels, 16), (16, 32)]
            for layer in (
                nn.Conv2d(before, after, 5, padding=2),
                nn.MaxPool2d(2),
                nn.BatchNorm2d(after),
                nn.ReLU(),
            )
        ),
        nn.Flatten(),
        nn.Linear(32 * (height // 4) * (width // 4), 128),
        nn.ReLU(),
        nn.Linear(128, int(y.max()) + 1),
    ).to(memory_format=torch.channels_last)  # type: ignore[call-overload, unused-ignore]
    optimiser = torch.optim.AdamW(network.parameters())
    steps = epochs * -(-len(y) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=steps)
    for _ in range(epochs):
        for batch in torch.randperm(len(y)).split(BATCH):
            optimiser.zero_grad()
            inputs = X[batch].contiguous(memory_format=torch.channels_last)
            nn.functional.cross_entropy(network(inputs), y[batch]).backward()
            optimiser.step()
            schedule.step()
    return network.eval()


def predict_cnn(network: nn.Module, images: np.ndarray) -> np.ndarray:
    """Return the class index of each image."""
    with torch.no_grad():
        outputs = [network(batch) for batch in as_tensor(images).split(BATCH)]
    return torch.cat(outputs).argmax(dim=1).numpy()
